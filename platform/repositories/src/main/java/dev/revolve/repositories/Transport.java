package dev.revolve.repositories;

import java.io.IOException;
import java.net.URI;
import java.util.regex.Pattern;

/** The connections that a repository may use. Whoever can alter plain HTTP on its way can have the game run any code. */
enum Transport {
    /** HTTPS, files, and plain HTTP within this machine. */
    PROTECTED,
    /** Bundles must be signed, or the user has said {@code --insecure}. */
    ANY;

    /** Known by the text alone, since a name's look-up can be forged as well. */
    private static final Pattern THIS_MACHINE =
            Pattern.compile("(?i)localhost|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}|\\[(::|(0{1,4}:){7})0{0,3}1]");

    static final String REMEDY =
            "Serve it over HTTPS, or have the game require signed bundles, or accept the risk with 'repo add URL --insecure'.";

    boolean allows(URI url) {
        // The JDK fetches a file: URL with a host by FTP.
        boolean remote =
                "file".equals(url.getScheme()) ? url.getRawAuthority() != null : !"https".equals(url.getScheme());
        return this == ANY
                || !remote
                || (url.getHost() != null && THIS_MACHINE.matcher(url.getHost()).matches());
    }

    void check(URI url) throws Refused {
        if (!allows(url)) {
            throw new Refused(url);
        }
    }

    /** Its message is a clause, as {@link Fetcher}'s are. */
    static final class Refused extends IOException {
        Refused(URI url) {
            super(url + " is plain HTTP to another machine, where anyone on the way could replace the bundles");
        }
    }
}
