<?php
// The block. Its `options`, and each of its `levels`, hold the names and values that the shortcodes take.

namespace ArcadeElements;

const EDITOR_SCRIPTS = ['stored-text', 'fields', 'levels', 'sidebar', 'preview', 'block'];
const EDITOR_NEEDS = ['api-fetch', 'block-editor', 'blocks', 'components', 'element', 'html-entities', 'i18n'];

function register_block(): void
{
    register_block_type(dirname(PLUGIN_FILE), ['render_callback' => __NAMESPACE__ . '\render_game_block']);
}

function render_game_block(array $attributes): string
{
    $given = ['game' => $attributes['game']] + (array) $attributes['options'];
    $read = fn() => read_setup($given, array_values((array) $attributes['levels']));
    $align = isset($attributes['align']) ? "align{$attributes['align']}" : '';
    return render($read, trim("$align " . ($attributes['className'] ?? '')));
}

function enqueue_editor(): void
{
    $needs = array_map(fn($package) => "wp-$package", EDITOR_NEEDS);
    foreach (EDITOR_SCRIPTS as $name) {
        $handle = "arcade-elements-$name";
        wp_enqueue_script($handle, url_of("editor/$name.js"), $needs, null);
        wp_set_script_translations($handle, 'arcade-elements');
        $needs = [$handle];
    }
    wp_enqueue_style('arcade-elements-sidebar', url_of('editor/sidebar.css'), [], null);

    $facts = wp_array_slice_assoc(catalog(), ['games', 'levelStyles', 'languages']) + [
        'site' => ['url' => home_url('/'), 'lang' => get_bloginfo('language')],
        'frameScripts' => [url_of('editor/in-preview.js'), url_of('auto/arcade.js')],
    ];
    $script = 'window.arcadeEditor = ' . wp_json_encode($facts, JSON_HEX_TAG) . ';';
    wp_add_inline_script('arcade-elements-' . EDITOR_SCRIPTS[0], $script, 'before');
}
