package dev.revolve.repositories;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.revolve.launcher.support.Folders;
import dev.revolve.launcher.support.Hashes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.zip.GZIPInputStream;
import javax.xml.stream.XMLStreamException;
import org.apache.felix.utils.repository.StaxParser;
import org.jspecify.annotations.Nullable;

/** A repository's index, as it was last read whole. The home keeps a copy, for when the server is out of reach. */
final class Index {
    private static final int MAX_BYTES = 64 << 20;

    private final URI url;
    private final Transport transport;
    private final Path copy;
    private String sha256 = "";
    private List<Release> releases = List.of();
    private String problem = "";
    private boolean refused;

    Index(URI url, Transport transport, Path folder) {
        this.url = url;
        this.transport = transport;
        copy = folder.resolve(Hashes.of(url.toString().getBytes(UTF_8)) + ".xml");
        try {
            transport.check(url);
            if (Files.exists(copy)) {
                releases = parse(copy);
            }
        } catch (Transport.Refused e) {
            refuse(e);
        } catch (IOException e) {
            problem = "The home's copy of its index is damaged.";
        }
    }

    /** The newest first. */
    List<Release> releases() {
        return releases;
    }

    /** Why the last reading failed, or empty. */
    String problem() {
        return problem;
    }

    /** Whether it leads to plain HTTP that it may not use. It offers nothing then, since its copy may be forged too. */
    boolean refused() {
        return refused;
    }

    Transport transport() {
        return transport;
    }

    private void refuse(Transport.Refused why) {
        refused = true;
        releases = List.of();
        sha256 = "";
        problem = "The repository " + url + " is not used, because " + why.getMessage() + ". " + Transport.REMEDY;
    }

    /** Reads it again, and says whether that worked. */
    boolean refresh() {
        Path draft = copy.resolveSibling(copy.getFileName() + ".part");
        try {
            Files.createDirectories(requireNonNull(copy.getParent()));
            String fetched = Fetcher.fetch(url, transport, draft, MAX_BYTES, _ -> {});
            if (!fetched.equals(sha256)) {
                releases = parse(draft);
                Folders.moveOver(draft, copy);
                sha256 = fetched;
            }
            problem = "";
            refused = false;
        } catch (Transport.Refused e) {
            refuse(e);
        } catch (IOException e) {
            problem = "Can't read " + url + ": " + e.getMessage() + ".";
        } finally {
            Folders.delete(draft);
        }
        return problem.isEmpty();
    }

    void forget() {
        Folders.delete(copy);
    }

    private List<Release> parse(Path file) throws IOException {
        byte[] content = Files.readAllBytes(file);
        if (content.length > 2 && content[0] == 0x1F && content[1] == (byte) 0x8B) {
            try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(content))) {
                content = in.readNBytes(MAX_BYTES);
            }
        }
        // A document type could have the parser read other files and servers. The declaration goes, so that no other
        // encoding can hide one.
        String text = new String(content, UTF_8).replaceFirst("^\uFEFF?(<\\?xml[^>]*>)?", "");
        if (text.contains("<!DOCTYPE")
                || text.indexOf(0) >= 0
                || !text.stripLeading().startsWith("<")) {
            throw notAnIndex(null);
        }
        List<Release> listed;
        try {
            listed = StaxParser.parse(new ByteArrayInputStream(("\n" + text).getBytes(UTF_8))).resources.stream()
                    .flatMap(resource -> Release.of(resource, url).stream())
                    .sorted(Comparator.comparing(Release::name)
                            .thenComparing(Release::version, Comparator.reverseOrder()))
                    .toList();
        } catch (XMLStreamException | RuntimeException e) {
            throw notAnIndex(e);
        }
        for (Release release : listed) {
            if (Fetcher.mayLeadTo(url, release.url())) {
                transport.check(release.url());
            }
        }
        return listed;
    }

    private static IOException notAnIndex(@Nullable Exception cause) {
        return new IOException(
                "it is not a whole OSGi repository index in UTF-8, such as 'revolve index' writes", cause);
    }
}
