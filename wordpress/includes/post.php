<?php
// What depends on the post that a game is in, and on where that post is shown.

namespace ArcadeElements;

/** 0 in a widget or a template, where the global post is just whichever came last. */
function containing_post(): int
{
    return doing_filter('the_content') ? (int) get_the_ID() : 0;
}

function is_excerpt(): bool
{
    return doing_filter('get_the_excerpt');
}

function can_fix_mistakes(): bool
{
    $post = get_the_ID();
    return $post ? current_user_can('edit_post', $post) : current_user_can('edit_posts');
}

/** Null on the post's own page. A list of posts moves on, so a link must not lead there. */
function permalink_if_listed(): ?string
{
    $post = containing_post();
    return $post && !(is_singular() && get_queried_object_id() === $post) ? get_permalink($post) : null;
}

/** Set-ups of one game in one post are numbered. They are told apart by value, since a post may be rendered twice. */
function storage_key(string $game, array $setup): string
{
    static $seen = [];
    $key = sprintf('wp-%d-%d', get_current_blog_id(), containing_post());
    $others = &$seen["$key $game"];
    $number = $others[serialize($setup)] ??= count($others ?? []) + 1;
    return $number > 1 ? "$key-$number" : $key;
}

function link_to_post(): string
{
    $text = esc_html__('Play the game on the website', 'arcade-elements');
    return element('p', [], element('a', ['href' => get_permalink() ?: home_url()], $text));
}
