<?php
// php admin.php <site's folder> <function> <its arguments as JSON>: prints what the function returns, as JSON.

[, $folder, $function, $arguments] = $argv;
$_SERVER['HTTP_HOST'] = '127.0.0.1';
if ($function === 'install_site') {
    define('WP_INSTALLING', true);
}
require "$folder/wp-load.php";
require ABSPATH . 'wp-admin/includes/admin.php';

function install_site()
{
    require ABSPATH . 'wp-admin/includes/upgrade.php';
    wp_install('Arcade', 'administrator', 'administrator@example.org', false, '', wp_generate_password());
    wp_delete_post(1, true);
    foreach (['author', 'subscriber'] as $role) {
        $user = wp_insert_user(['user_login' => $role, 'user_pass' => wp_generate_password(), 'role' => $role]);
        update_user_meta($user, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);
    }
}

function install_plugin($zip)
{
    require ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
    $upgrader = new Plugin_Upgrader(new Automatic_Upgrader_Skin());
    if ($upgrader->install($zip) !== true || activate_plugin($upgrader->plugin_info())) {
        throw new Exception(implode("\n", $upgrader->skin->get_upgrade_messages()));
    }
}

function publish($user, $content, $tags = [])
{
    wp_set_current_user(get_user_by('login', $user)->ID);
    $post = ['post_title' => 'A game', 'post_content' => $content, 'post_status' => 'publish', 'tags_input' => $tags];
    return wp_insert_post(wp_slash($post));
}

function cookies_of($user)
{
    [$id, $until] = [get_user_by('login', $user)->ID, time() + HOUR_IN_SECONDS];
    $token = WP_Session_Tokens::get_instance($id)->create($until);
    return [
        AUTH_COOKIE => wp_generate_auth_cookie($id, $until, 'auth', $token),
        LOGGED_IN_COOKIE => wp_generate_auth_cookie($id, $until, 'logged_in', $token),
    ];
}

function set_template($name, $blocks)
{
    file_put_contents(get_stylesheet_directory() . "/templates/$name.html", $blocks);
}

/** With a language pack that says only which way the language is written. */
function set_language($locale, $direction = 'ltr')
{
    $pack = new MO();
    $pack->add_entry(['singular' => 'ltr', 'context' => 'text direction', 'translations' => [$direction]]);
    wp_mkdir_p(WP_LANG_DIR);
    $locale && $pack->export_to_file(WP_LANG_DIR . "/$locale.mo");
    update_option('WPLANG', $locale);
}

function upload($name, $text)
{
    wp_set_current_user(get_user_by('login', 'administrator')->ID);
    return wp_upload_bits($name, null, $text)['url'];
}

/** What a text widget with this content prints, and whether it asks for the loader. */
function text_widget($text)
{
    ob_start();
    the_widget('WP_Widget_Text', ['text' => $text, 'visual' => true, 'filter' => true]);
    return ['html' => ob_get_clean(), 'hasLoader' => wp_script_is('arcade-elements')];
}

echo json_encode($function(...json_decode($arguments)));
