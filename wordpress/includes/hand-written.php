<?php
// Games that were written as HTML, in a post, a Custom HTML block or a widget.

namespace ArcadeElements;

// wpautop leaves a <pre> alone. The inner tag marks it as ours, and kses lets no author write that.
const SHIELD = ['<pre><arcade-shield>', '</arcade-shield></pre>'];

/** Otherwise wpautop opens a paragraph around the tags, and the browser moves a `<p slot>` out of them. */
function shield_from_wpautop($html)
{
    return replace_hand_written((string) $html, fn($markup) => SHIELD[0] . $markup . SHIELD[1]);
}

function remove_shields($html)
{
    return str_replace(SHIELD, '', (string) $html);
}

/** A feed and an excerpt have neither script nor styles, so there a reward would be plain text. */
function prepare_hand_written($html)
{
    return replace_hand_written((string) $html, function ($markup) {
        if (is_excerpt()) {
            return '';
        }
        $tags = array_filter(tags_in($markup), __NAMESPACE__ . '\is_arcade_tag');
        if (is_feed()) {
            $games = array_filter($tags, fn($tag) => isset(catalog()['games'][$tag['arcade'] ?? $tag['name']]));
            return $games ? link_to_post() : '';
        }
        enqueue_loader();
        return element('style', [], rules_for($tags)) . $markup;
    });
}

/** For a block in a template or a widget. A post is prepared as a whole, and an excerpt is made by way of that. */
function prepare_html_block($html)
{
    return doing_filter('the_content') || is_excerpt() ? $html : prepare_hand_written($html);
}

/** A div becomes the real tag before its game has come, so it needs the rules of both. */
function rules_for(array $tags): string
{
    $css = catalog()['css'];
    $rules = fn($tag) => $tag['arcade'] === null
        ? [$css[$tag['name']]['tag']]
        : [catalog()['hidingInDivs'], ...array_values($css[$tag['arcade']])];
    return implode(' ', array_unique(array_merge(...array_map($rules, array_values($tags)))));
}
