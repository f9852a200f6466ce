<?php
// Keeps the test site, and the browsers that visit it, from asking any other host for anything.

add_filter('pre_http_request', fn() => ['headers' => [], 'body' => '', 'response' => ['code' => 503, 'message' => '']]);
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('get_avatar_url', '__return_empty_string');
add_filter('should_load_remote_block_patterns', '__return_false');
add_filter('wp_resource_hints', '__return_empty_array');
remove_action('wp_head', 'print_emoji_detection_script', 7);
remove_action('enqueue_block_editor_assets', 'wp_enqueue_editor_block_directory_assets');
add_action('admin_init', fn() => remove_action('admin_print_scripts', 'print_emoji_detection_script'));

// Browsers would otherwise ask for /favicon.ico, and log that there is none.
foreach (['wp_head', 'admin_head'] as $hook) {
    add_action($hook, fn() => print '<link rel="icon" href="data:,">');
}
