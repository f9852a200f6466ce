<?php
// Checks of single values. Each returns the value to print, or throws a Mistake. A bare name has the value true.

namespace ArcadeElements;

/** Its message is plain text for whoever can edit the post. */
class Mistake extends \Exception
{
    public function __construct(string $format, string ...$values)
    {
        parent::__construct(sprintf($format, ...$values));
    }
}

const CSS_FUNCTIONS = 'rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color|color-mix|light-dark|var|calc|min|max|clamp';

function text_value(string $name, $value): string
{
    if ($value === true) {
        throw new Mistake(__('%1$s needs a value, as in %1$s="…".', 'arcade-elements'), $name);
    }
    return $value;
}

/** Null if it is neither on nor off. */
function as_flag($value): ?bool
{
    return filter_var($value, FILTER_VALIDATE_BOOLEAN, FILTER_NULL_ON_FAILURE);
}

function flag_value(string $name, $value): bool
{
    $flag = as_flag($value) ?? (strcasecmp($value, $name) === 0 ? true : null);
    if ($flag === null) {
        throw new Mistake(__('%1$s must be true or false, not “%2$s”.', 'arcade-elements'), $name, $value);
    }
    return $flag;
}

function choice_value(string $name, $value, array $choices): string
{
    $choice = name_among(text_value($name, $value), $choices);
    if ($choice === null) {
        $format = __('%1$s must be one of %2$s, not “%3$s”.', 'arcade-elements');
        throw new Mistake($format, $name, implode(', ', $choices), $value);
    }
    return $choice;
}

function address_value(string $name, $value): string
{
    // A browser reads two slashes, or a slash and a backslash, as the start of another host.
    if (!preg_match('~^(?:https?://(?=[^/])|/(?!/))[^\x00-\x20\\\\]*$~iD', text_value($name, $value))) {
        $format = __('%1$s must be an address that starts with https://, http:// or /, not “%2$s”.', 'arcade-elements');
        throw new Mistake($format, $name, $value);
    }
    return $value;
}

function addresses_value(string $name, $value): string
{
    // A comma inside a path, as image services have them, parts no addresses.
    foreach (preg_split('~[\s,]*\s[\s,]*|,(?=/|[a-z]+:)~i', text_value($name, $value)) as $address) {
        address_value($name, $address);
    }
    return $value;
}

/** Words, numbers, quoted names and a few functions, with nothing that could end the declaration or fetch a file. */
function style_value(string $name, $value): string
{
    $part = '(?:' . CSS_FUNCTIONS . ')\((?1)\)|[\w-]++(?!\()|[ #%.,+/]|"[\w -]*"|\'[\w -]*\'';
    if (!preg_match("~^((?:$part)*+)$~iuD", text_value($name, $value))) {
        $format = __('%1$s must be a plain CSS colour, length or font, not “%2$s”.', 'arcade-elements');
        throw new Mistake($format, $name, $value);
    }
    return $value;
}

/** Numbers, times and boards are left to the game, which knows their rules. */
function option_value(array $option, $value): string
{
    $name = $option['name'];
    switch ($option['kind']) {
        case 'flag':
            return flag_value($name, $value) ? 'true' : 'false';
        case 'flag-or-text':
            return $value === true ? 'true' : $value;
        case 'choice':
            return choice_value($name, $value, $option['choices']);
        case 'addresses':
            return addresses_value($name, $value);
        default:
            return text_value($name, $value);
    }
}
