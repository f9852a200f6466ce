<?php
// The elements that a checked set-up comes to.

namespace ArcadeElements;

const WRAPPER_CLASS = 'wp-block-arcade-elements-game';

/**
 * Unlike esc_attr, it also encodes an ampersand that looks like an entity. Brackets and line ends are encoded because
 * do_shortcode and wpautop may run over the output, and with a zero because do_shortcode decodes `&#91;`.
 */
function escaped(string $text): string
{
    $html = htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    return strtr($html, ['[' => '&#091;', ']' => '&#093;', "\n" => '&#010;']);
}

/** An attribute that is null is left out. `$content` is HTML. */
function element(string $tag, array $attributes, string $content = ''): string
{
    $start = $tag;
    foreach (array_filter($attributes, 'is_string') as $name => $value) {
        $start .= sprintf(' %s="%s"', $name, escaped($value));
    }
    return "<$start>$content</$tag>";
}

function game_markup(array $setup): string
{
    $share = $setup['share'] ? element('arcade-share', ['slot' => 'extra', 'href' => permalink_if_listed()]) : '';
    $game = element($setup['game'], ['id' => $setup['id'] ?? null] + $setup['options'], $share);
    if (isset($setup['campaign'])) {
        return element('arcade-campaign', ['src' => $setup['campaign']], $game);
    }
    if (!$setup['levels']) {
        return $game;
    }
    $levels = implode(array_map(fn($level) => element('arcade-level', $level), $setup['levels']));
    $persist = $setup['options']['persist'] ?? storage_key($setup['game'], $setup);
    return element('arcade-levels', ['persist' => $persist, 'reward' => $setup['reward'] ?? null], $game . $levels);
}

function widgets_markup(array $setup): string
{
    $board = is_string($setup['scores']) ? $setup['scores'] : $setup['campaign'] ?? null;
    $style = sprintf('max-width: %dpx; margin-top: 8px', catalog()['games'][$setup['game']]['width']);
    $room = ['src' => $setup['room'] ?? null, 'href' => permalink_if_listed(), 'style' => $style];
    return (isset($setup['room']) ? element('arcade-room', $room) : '')
        . ($setup['scores'] ? element('arcade-scores', ['src' => $board, 'style' => $style]) : '');
}

function style_markup(array $setup): string
{
    $tags = array_filter([
        $setup['game'] => true,
        'arcade-levels' => $setup['levels'],
        'arcade-campaign' => isset($setup['campaign']),
        'arcade-room' => isset($setup['room']),
        'arcade-scores' => $setup['scores'],
    ]);
    $rooms = array_column(array_intersect_key(catalog()['css'], $tags), 'tag');
    return element('style', [], implode(' ', ['.' . WRAPPER_CLASS . ' > * { margin-inline: auto }', ...$rooms]));
}

/** Language and colours are on the wrapper, so that they reach the widgets too. */
function setup_markup(array $setup, string $classes): string
{
    $styles = array_map(fn($name, $value) => "$name: $value", array_keys($setup['styles']), $setup['styles']);
    $attributes = [
        'class' => trim(WRAPPER_CLASS . " $classes"),
        'lang' => $setup['lang'] ?? null,
        'dir' => isset($setup['lang']) ? (preg_match('/^ar(?![a-z])/i', $setup['lang']) ? 'rtl' : 'ltr') : null,
        'style' => implode('; ', $styles) ?: null,
    ];
    return element('div', $attributes, style_markup($setup) . game_markup($setup) . widgets_markup($setup));
}
