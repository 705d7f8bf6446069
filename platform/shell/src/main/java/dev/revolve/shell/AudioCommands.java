package dev.revolve.shell;

import org.apache.felix.service.command.CommandSession;

/** The commands for sound. */
final class AudioCommands extends Commands {
    AudioCommands(Platform platform, CommandSession session) {
        super(platform, session);
    }
}
