<?php
// Turns what a block or a shortcode was given into a checked set-up, which holds only names that are known.

namespace ArcadeElements;

const OWN_NAMES = ['game', 'id', 'lang', 'share', 'scores', 'campaign', 'room', 'reward'];
const LEVEL_NAMES = ['id', 'label', 'text'];

/** Editors and kses both store text with entities in it. Empty text counts as not given. */
function decoded(array $given): array
{
    $values = [];
    foreach (array_filter($given, 'is_scalar') as $name => $value) {
        $text = is_string($value) ? $value : wp_json_encode($value);
        $values[$name] = $value === true ?: trim(html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8'));
    }
    return array_filter($values, fn($value) => $value !== '');
}

function by_known_names(array $given, array $known, string $game): array
{
    $named = [];
    foreach (decoded($given) as $typed => $value) {
        $name = name_among((string) $typed, $known);
        if ($name === null) {
            throw new Mistake(__('%1$s has no option “%2$s”.', 'arcade-elements'), $game, (string) $typed);
        }
        $named[$name] = $value;
    }
    return $named;
}

function read_game(array $given): string
{
    $typed = text_value('game', array_change_key_case(decoded($given))['game'] ?? true);
    return game_named($typed) ?? choice_value('game', $typed, array_keys(catalog()['games']));
}

/** `$check` is given each name and value of those that `$names` lists. */
function checked(array $named, array $names, callable $check): array
{
    $values = array_intersect_key($named, array_flip($names));
    return array_combine(array_keys($values), array_map($check, array_keys($values), $values));
}

function read_options(array $named, string $game): array
{
    $options = options_of($game);
    return checked($named, array_keys($options), fn($name, $value) => option_value($options[$name], $value));
}

function read_level(array $given, int $number, string $game): array
{
    try {
        $named = by_known_names($given, [...LEVEL_NAMES, ...array_keys(options_of($game))], $game);
        return checked($named, LEVEL_NAMES, __NAMESPACE__ . '\text_value') + read_options($named, $game);
    } catch (Mistake $mistake) {
        throw new Mistake(__('Level %1$s: %2$s', 'arcade-elements'), (string) $number, $mistake->getMessage());
    }
}

function read_setup(array $given, array $levels): array
{
    $game = read_game($given);
    $named = by_known_names($given, [...OWN_NAMES, ...array_keys(options_of($game)), ...style_names_of($game)], $game);
    if (($named['persist'] ?? null) === true) {
        $named['persist'] = storage_key($game, $given);
    }
    $setup = [
        'game' => $game,
        'options' => read_options($named, $game),
        'styles' => checked($named, style_names_of($game), __NAMESPACE__ . '\style_value'),
        'levels' => array_map(fn($at) => read_level((array) $levels[$at], $at + 1, $game), array_keys($levels)),
        'share' => flag_value('share', $named['share'] ?? 'false'),
        'scores' => as_flag($named['scores'] ?? 'false') ?? address_value('scores', $named['scores']),
    ]
        + checked($named, ['id', 'lang', 'reward'], __NAMESPACE__ . '\text_value')
        + checked($named, ['campaign', 'room'], __NAMESPACE__ . '\address_value');
    refuse_clashes($setup);
    return $setup;
}

function refuse_clashes(array $setup): void
{
    if ($setup['levels'] && isset($setup['campaign'])) {
        throw new Mistake(__('A campaign has its own levels. Remove these, or the campaign.', 'arcade-elements'));
    }
    if ($setup['levels'] && isset($setup['room'])) {
        throw new Mistake(__('A room plays no levels. Remove the levels, or the room.', 'arcade-elements'));
    }
    if (!$setup['levels'] && isset($setup['reward'])) {
        throw new Mistake(__('A reward needs at least one level.', 'arcade-elements'));
    }
}
