/** A link's fields end the fragment, which no server and no link preview is sent. The page's own route may come first. */
export const LINK_FIELDS = /[#?&](arcade(-rehearsal)?=.*)/;

export const linkFields = (fragment: string): URLSearchParams => new URLSearchParams(fragment.match(LINK_FIELDS)?.[1]);
