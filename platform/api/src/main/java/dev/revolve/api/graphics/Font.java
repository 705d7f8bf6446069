package dev.revolve.api.graphics;

import org.osgi.annotation.versioning.ProviderType;

/** A typeface, which is shaped for any script and direction, and drawn sharp at any size. */
@ProviderType
public interface Font {
    /** The width of the text's longest line. */
    float width(CharSequence text, float size);

    /** The height of the text when it is wrapped at a width, or not at all if that is 0. */
    float height(CharSequence text, float size, float width);

    /** The distance from one line to the next. */
    float lineHeight(float size);
}
