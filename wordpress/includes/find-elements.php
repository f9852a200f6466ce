<?php
// Finds games and widgets in HTML, as real tags or as elements with `data-arcade`.

namespace ArcadeElements;

const TAG_PATTERN = '~<!--.*?-->|<(script|style|textarea)\b.*?</\1>'
    . '|<(/?)([a-z][\w-]*+)((?:[^>"\']++|"[^"]*+"|\'[^\']*+\')*+)>~is';

/** The start and end tags, without those in comments and scripts. `arcade` is the value of `data-arcade`. */
function tags_in(string $html): array
{
    preg_match_all(TAG_PATTERN, $html, $matches, PREG_SET_ORDER | PREG_OFFSET_CAPTURE);
    $named = '~\sdata-arcade\s*=\s*["\']?\s*([\w-]+)~i';
    $tag = fn($match) => [
        'name' => strtolower($match[3][0]),
        'isEnd' => $match[2][0] === '/',
        'arcade' => preg_match($named, $match[4][0], $value) ? strtolower($value[1]) : null,
        'isRendered' => strpos($match[4][0], WRAPPER_CLASS) !== false,
        'hasHref' => (bool) preg_match('~\s(?:data-)?href\s*=~i', $match[4][0]),
        'from' => $match[0][1],
        'to' => $match[0][1] + strlen($match[0][0]),
    ];
    return array_map($tag, array_filter($matches, fn($match) => isset($match[3])));
}

function is_arcade_tag(array $tag): bool
{
    return isset(catalog()['css'][$tag['arcade'] ?? $tag['name']]);
}

/**
 * Replaces each outermost hand-written element with what `$replace` makes of its HTML. One that is never closed runs
 * to the end, as it does in a browser. What the block and the shortcodes have printed is passed over.
 */
function replace_hand_written(string $html, callable $replace): string
{
    // Most content has no game, and is not worth reading the catalog for.
    if (!preg_match('~data-arcade|<[a-z]+-~i', $html)) {
        return $html;
    }
    [$result, $done, $open, $depth] = ['', 0, null, 0];
    $close = function (int $to) use ($html, $replace, &$result, &$done, &$open) {
        if (!$open['isRendered']) {
            $result .= substr($html, $done, $open['from'] - $done);
            $result .= $replace(substr($html, $open['from'], $to - $open['from']));
            $done = $to;
        }
        $open = null;
    };
    foreach (tags_in($html) as $tag) {
        if (!$open && !$tag['isEnd'] && ($tag['isRendered'] || is_arcade_tag($tag))) {
            $open = $tag;
        }
        if ($open && $tag['name'] === $open['name']) {
            $depth += $tag['isEnd'] ? -1 : 1;
            if ($depth === 0) {
                $close($tag['to']);
            }
        }
    }
    if ($open) {
        $close(strlen($html));
    }
    return $result . substr($html, $done);
}
