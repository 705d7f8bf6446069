package dev.revolve.shell;

import org.apache.felix.service.command.CommandSession;

/** The commands that list and change the display. */
final class DisplayCommands extends Commands {
    DisplayCommands(Platform platform, CommandSession session) {
        super(platform, session);
    }
}
