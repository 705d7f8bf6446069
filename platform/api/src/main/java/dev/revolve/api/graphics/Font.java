package dev.revolve.api.graphics;

import org.osgi.annotation.versioning.ProviderType;

/** A typeface, which is drawn sharp at any size. */
@ProviderType
public interface Font {
    /** The width of the text's longest line. */
    float width(CharSequence text, float size);

    /** The distance from one line to the next. */
    float lineHeight(float size);
}
