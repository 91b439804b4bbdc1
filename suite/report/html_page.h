/* The fixed parts of the HTML report. */
#pragma once

extern const char page_style[], page_script[];
