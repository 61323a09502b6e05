/** The table's stylesheets, which `bundle.py` puts in. */
export const STYLES = "{styles}";
