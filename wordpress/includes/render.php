<?php
// What the block and the shortcodes print.

namespace ArcadeElements;

const MISTAKE_STYLE = 'padding: 12px 16px; border-left: 4px solid #cc1818; background: #fcf0f1; color: #1e1e1e; '
    . 'font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere';

/** `$read` gives a checked set-up, or throws a Mistake. */
function render(callable $read, string $classes = ''): string
{
    if (is_excerpt()) {
        return '';
    }
    try {
        $setup = $read();
    } catch (Mistake $mistake) {
        return can_fix_mistakes() && !is_feed() ? mistake_markup($mistake) : '';
    }
    if (is_feed()) {
        return link_to_post();
    }
    enqueue_loader();
    return setup_markup($setup, $classes);
}

function mistake_markup(Mistake $mistake): string
{
    $heading = element('strong', [], esc_html__('Visitors do not see this game.', 'arcade-elements'));
    $attributes = ['class' => 'arcade-elements-mistake', 'style' => MISTAKE_STYLE];
    // wptexturize would make one dash of the two that begin a custom property.
    $message = str_replace('--', '-&#045;', escaped($mistake->getMessage()));
    return element('div', $attributes, "$heading $message");
}
