package dev.revolve.api.arena;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.osgi.service.component.annotations.ComponentPropertyType;

/** Names a {@link Bot} component; it becomes a service property. */
@ComponentPropertyType
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface BotId {
    /** With {@code bot.id}, the name of the service property. */
    String PREFIX_ = "revolve.";

    /** The name that {@code revolve arena} uses: letters, digits, dots, dashes and underscores. */
    String value();
}
