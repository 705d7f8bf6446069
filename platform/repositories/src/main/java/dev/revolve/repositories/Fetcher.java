package dev.revolve.repositories;

import dev.revolve.launcher.support.Hashes;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URLConnection;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Downloads over HTTP or HTTPS, or copies from a folder. */
final class Fetcher {
    private static final Duration CONNECT_TIME = Duration.ofSeconds(5);
    private static final Duration SILENCE = Duration.ofSeconds(15);
    private static final int MOST_REDIRECTS = 5;

    private Fetcher() {}

    /**
     * Returns the SHA-256 of what it wrote. A failure's message is a clause, such as "the server answered 404".
     *
     * @param progress is told how many bytes have come
     */
    static String fetch(URI url, Transport transport, Path file, long limit, LongConsumer progress) throws IOException {
        try {
            URLConnection connection = open(url, transport, MOST_REDIRECTS);
            long announced = connection.getContentLengthLong();
            Optional<String> sha256 = Optional.empty();
            try (InputStream in = connection.getInputStream()) {
                if (announced <= limit) {
                    sha256 = copy(in, file, limit, announced, progress);
                }
            }
            return sha256.orElseThrow(
                    () -> new IOException("it has more than the " + limit + " bytes that it may have"));
        } catch (UnknownHostException e) {
            throw new IOException("the host " + url.getHost() + " is unknown", e);
        } catch (SocketTimeoutException e) {
            throw new IOException("the server does not answer", e);
        } catch (IllegalArgumentException e) {
            throw new IOException("that is not a usable URL", e);
        }
    }

    private static Optional<String> copy(InputStream in, Path file, long limit, long announced, LongConsumer progress)
            throws IOException {
        try {
            return Hashes.copy(in, file, limit, progress);
        } catch (IOException e) {
            throw new IOException(
                    "the download was cut off after " + file.toFile().length()
                            + (announced < 0 ? "" : " of " + announced) + " bytes (" + e.getMessage() + ")",
                    e);
        }
    }

    private static URLConnection open(URI url, Transport transport, int redirectsLeft) throws IOException {
        transport.check(url);
        URLConnection connection = URI.create(url.toASCIIString()).toURL().openConnection();
        connection.setConnectTimeout((int) CONNECT_TIME.toMillis());
        connection.setReadTimeout((int) SILENCE.toMillis());
        connection.setUseCaches(false);
        if (connection instanceof HttpURLConnection http) {
            // The JDK would not follow one from HTTP to HTTPS.
            http.setInstanceFollowRedirects(false);
            int status = http.getResponseCode();
            String next = http.getHeaderField("Location");
            if (status != HttpURLConnection.HTTP_OK) {
                http.disconnect();
                if (status / 100 != 3 || next == null || redirectsLeft == 0 || !mayLeadTo(url, url.resolve(next))) {
                    throw new IOException("the server answered " + status);
                }
                return open(url.resolve(next), transport, redirectsLeft - 1);
            }
        }
        return connection;
    }

    /** A server may not point at local files, nor a secure one at a plain one. */
    static boolean mayLeadTo(URI from, URI to) {
        List<String> schemes = List.of("file", "http", "https");
        return schemes.indexOf(to.getScheme()) >= Math.max(0, schemes.indexOf(from.getScheme()));
    }
}
