<?php
/**
 * Plugin Name: Arcade Elements
 * Description: Five games for your posts and pages, as a block and a shortcode, with levels, campaigns and rooms.
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: arcade-elements
 * Update URI: false
 */

namespace ArcadeElements;

defined('ABSPATH') || exit;

const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/catalog.php';
require __DIR__ . '/includes/values.php';
require __DIR__ . '/includes/setup.php';
require __DIR__ . '/includes/post.php';
require __DIR__ . '/includes/markup.php';
require __DIR__ . '/includes/loader.php';
require __DIR__ . '/includes/render.php';
require __DIR__ . '/includes/shortcodes.php';
require __DIR__ . '/includes/block.php';
require __DIR__ . '/includes/find-elements.php';
require __DIR__ . '/includes/hand-written.php';

add_action('init', __NAMESPACE__ . '\register_shortcodes');
add_filter('pre_do_shortcode_tag', __NAMESPACE__ . '\render_shortcode', 10, 4);

add_action('init', __NAMESPACE__ . '\register_block');
add_action('enqueue_block_editor_assets', __NAMESPACE__ . '\enqueue_editor');

add_filter('script_loader_tag', __NAMESPACE__ . '\defer_loader', 10, 2);

// Blocks are rendered at 9, wpautop runs at 10 unless a theme has moved it, and shortcodes run at 11.
foreach (['the_content', 'widget_text_content'] as $hook) {
    add_filter($hook, __NAMESPACE__ . '\shield_from_wpautop', 9);
    add_filter($hook, __NAMESPACE__ . '\remove_shields', 1000);
}
add_filter('the_content', __NAMESPACE__ . '\prepare_hand_written', 1001);
add_filter('widget_text', __NAMESPACE__ . '\prepare_hand_written');
add_filter('render_block_core/html', __NAMESPACE__ . '\prepare_html_block');
