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
            return array_filter(tags_in($markup), __NAMESPACE__ . '\is_game_tag') ? link_to_post() : '';
        }
        enqueue_loader();
        return element('style', [], rules_for($tags)) . with_links_to_post($markup, $tags);
    });
}

/** One of ours, or the owner's own, which is any custom element but a widget. */
function is_game_tag(array $tag): bool
{
    return preg_match('~^(?!arcade-)\w+-~', $tag['arcade'] ?? $tag['name']) === 1;
}

function with_links_to_post(string $markup, array $tags): string
{
    $post = permalink_if_listed();
    $makesLinks = fn($tag) => in_array($tag['arcade'] ?? $tag['name'], ['arcade-room', 'arcade-share'], true);
    foreach (array_reverse(array_filter($tags, $makesLinks)) as $tag) {
        if ($post && !$tag['isEnd'] && !$tag['hasHref']) {
            $attribute = sprintf(' %s="%s"', $tag['arcade'] === null ? 'href' : 'data-href', escaped($post));
            $markup = substr_replace($markup, $attribute, $tag['from'] + strlen("<{$tag['name']}"), 0);
        }
    }
    return $markup;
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
