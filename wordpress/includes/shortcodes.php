<?php
// [arcade], and [arcade_levels] with its [arcade_level]s, read as people type them.

namespace ArcadeElements;

// A name that is not registered would be printed as text, reward and all, so the spelling of the tags works too.
const SHORTCODES = ['arcade', 'arcade_levels', 'arcade-levels'];
const LEVEL_SHORTCODES = ['arcade_level', 'arcade-level'];

const DOUBLE_QUOTE = '(?:["“”„″«»]|&(?:quot|[lrb]dquo|[lr]aquo|#0?34|#822[012]|#8243);)';
const SINGLE_QUOTE = '(?:[\'‘’′]|&(?:apos|[lr]squo|#0?39|#821[67]|#8242);)';

function register_shortcodes(): void
{
    foreach ([...SHORTCODES, ...LEVEL_SHORTCODES] as $name) {
        add_shortcode($name, '__return_empty_string');
    }
}

/** It stands in for the callbacks, whose attributes would be cut up at each space inside curly quotes. */
function render_shortcode($output, $name, $attributes, $match)
{
    if ($output !== false || !in_array($name, [...SHORTCODES, ...LEVEL_SHORTCODES], true)) {
        return $output;
    }
    return render(function () use ($name, $match) {
        $levels = read_level_shortcodes($match[5] ?? '');
        if ($name !== 'arcade' && !$levels) {
            throw new Mistake(__('Levels must stand between [arcade_levels] and [/arcade_levels].', 'arcade-elements'));
        }
        return read_setup(read_attributes($match[3]), $levels);
    });
}

/** Takes out what editors and wpautop add: paragraphs, line breaks, hard spaces, and links around addresses. */
function as_typed(string $html): string
{
    $unlinked = preg_replace('~</?a(?:\s[^>]*)?>~i', '', wp_check_invalid_utf8($html));
    return trim(preg_replace('~(?:\s*(?:</?p(?:\s[^>]*)?>|<br\s*/?>|&nbsp;|\x{a0}|\x{200b})\s*)+~iu', ' ', $unlinked));
}

/** Values by name. A bare name has the value true. */
function read_attributes(string $html): array
{
    [$double, $single] = [DOUBLE_QUOTE, SINGLE_QUOTE];
    $value = "(?|\"([^\"]*)\"|$double(.*?)$double|$single(.*?)$single|(?!$double|$single)(\S+))";
    $pattern = "~\G([^\s=]+)(?:\s*=\s*$value)?(?:\s+|$)(?!=)~su";
    $text = as_typed($html);
    preg_match_all($pattern, $text, $matches, PREG_SET_ORDER | PREG_UNMATCHED_AS_NULL);
    $unread = substr($text, strlen(implode(array_column($matches, 0))));
    if ($unread) {
        $format = __('The value of “%s” needs a quote at each end, and no square bracket inside.', 'arcade-elements');
        throw new Mistake($format, trim((string) strtok($unread, '=')));
    }
    return array_combine(array_column($matches, 1), array_map(fn($match) => $match[2] ?? true, $matches));
}

/** Text between a level's two tags is its `text`. */
function read_level_shortcodes(string $html): array
{
    $pattern = '~\[arcade[_-]level(?![\w-])([^\]]*?)/?\](?:([^\[]*)\[/arcade[_-]level\])?~i';
    $stray = trim(wp_strip_all_tags(as_typed(preg_replace($pattern, '', $html))));
    if ($stray !== '') {
        $format = __('Only levels may stand between [arcade_levels] and [/arcade_levels], not “%s”.', 'arcade-elements');
        throw new Mistake($format, html_entity_decode(wp_html_excerpt($stray, 40, '…')));
    }
    preg_match_all($pattern, $html, $matches, PREG_SET_ORDER);
    $level = fn($match) => read_attributes($match[1]) + ['text' => wp_strip_all_tags($match[2] ?? '', true)];
    return array_map($level, $matches);
}
