<?php
// What the build has read from the manifest: the games, their options, and the CSS that keeps their room.

namespace ArcadeElements;

function catalog(): array
{
    static $catalog;
    return $catalog ??= json_decode(file_get_contents(dirname(PLUGIN_FILE) . '/catalog.json'), true);
}

/** The known name that was meant, whatever its letter case, dashes and underscores. Null if there is none. */
function name_among(string $typed, array $names): ?string
{
    $letters = fn($name) => preg_replace('/[^a-z0-9]/', '', strtolower($name));
    return array_combine(array_map($letters, $names), $names)[$letters($typed)] ?? null;
}

/** A game's tag, from that tag or from its title. */
function game_named(string $typed): ?string
{
    $titles = wp_list_pluck(catalog()['games'], 'title');
    return name_among($typed, array_keys($titles)) ?? array_flip($titles)[name_among($typed, $titles) ?? ''] ?? null;
}

function options_of(string $game): array
{
    return array_column(catalog()['games'][$game]['options'], null, 'name');
}

function style_names_of(string $game): array
{
    return array_column([...catalog()['games'][$game]['styles'], ...catalog()['levelStyles']], 'name');
}
