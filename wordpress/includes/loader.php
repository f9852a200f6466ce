<?php
// The one script that a visitor's page gets.

namespace ArcadeElements;

const LOADER = 'arcade-elements';

function url_of(string $file): string
{
    return add_query_arg('ver', catalog()['build'], plugins_url($file, PLUGIN_FILE));
}

/** It goes in the head if that is yet to be printed, as with a block theme, and otherwise in the footer. */
function enqueue_loader(): void
{
    // The editor's page renders the post too, and the loader would turn the markup being edited into games.
    if (!is_admin()) {
        wp_enqueue_script(LOADER, url_of('auto/arcade.js'), [], null);
    }
}

/** WordPress has a setting for this only from 6.3. */
function defer_loader($tag, $handle)
{
    return $handle === LOADER ? str_replace(' src=', ' defer src=', $tag) : $tag;
}
