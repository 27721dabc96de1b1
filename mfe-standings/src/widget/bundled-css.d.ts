/** All the CSS that a script imports. The build writes it in, so the script is the only file. */
declare const BUNDLED_CSS: string;
