package dev.revolve.launcher.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.PublicKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The keys whose bundles may run. With none, all may. What ships with the installation needs no signature. */
public final class TrustStore {
    public static final String FOLDER = "trust";

    /** What to do about any problem that this class names. */
    public static final String REMEDY =
            "Sign it with a trusted key, by 'revolve pack --keystore FILE --alias NAME' or jarsigner, and change nothing in it afterwards.";

    private static final Pattern SIGNATURE_FILE = Pattern.compile("(?i)META-INF/[^/]+\\.(SF|RSA|DSA|EC)");

    private final Installation installation;
    private final List<X509Certificate> certificates;

    private TrustStore(Installation installation, List<X509Certificate> certificates) {
        this.installation = installation;
        this.certificates = certificates;
    }

    /** An installation's own store can't be added to. Without one, the home's counts, and the command line's. */
    public static TrustStore forRun(Installation installation, PlaySettings settings) {
        Path own = installation.root().resolve(FOLDER);
        List<Path> sources = new ArrayList<>(settings.access().trust());
        if (Files.exists(own)) {
            if (!sources.isEmpty()) {
                throw new UserException("This game trusts only the certificates in " + own + ". Leave out --trust.");
            }
            sources.add(own);
        } else if (Files.exists(settings.home().resolve(FOLDER), LinkOption.NOFOLLOW_LINKS)) {
            sources.add(settings.home().resolve(FOLDER));
        }
        return of(installation, sources);
    }

    /** Each source is a file of certificates, or a folder of such files, and must hold at least one. */
    public static TrustStore of(Installation installation, List<Path> sources) {
        List<X509Certificate> certificates = new ArrayList<>();
        for (Path source : sources) {
            int before = certificates.size();
            try (Stream<Path> files = Files.isDirectory(source)
                    ? Files.list(source).filter(file -> !file.toFile().getName().startsWith("."))
                    : Stream.of(source)) {
                for (Path file : files.sorted().toList()) {
                    certificates.addAll(read(file));
                }
            } catch (IOException e) {
                throw UserException.cannot("read the certificates in " + source, e);
            }
            if (certificates.size() == before) {
                throw new UserException("The trust store " + source
                        + " holds no certificate. Add one, or remove it to run unsigned bundles.");
            }
        }
        return new TrustStore(installation, List.copyOf(certificates));
    }

    private static List<X509Certificate> read(Path file) throws IOException {
        byte[] content = Files.readAllBytes(file);
        boolean wide = content.length > 1 && content[0] == (byte) 0xFF && content[1] == (byte) 0xFE;
        String text = new String(content, wide ? StandardCharsets.UTF_16 : UTF_8);
        int armour = text.indexOf("-----BEGIN CERTIFICATE-----");
        byte[] clean = armour < 0
                ? content
                : text.substring(armour)
                        .lines()
                        .map(String::strip)
                        .collect(joining("\n", "", "\n"))
                        .getBytes(UTF_8);
        try {
            return CertificateFactory.getInstance("X.509")
                    .generateCertificates(new ByteArrayInputStream(clean))
                    .stream()
                    .map(X509Certificate.class::cast)
                    .toList();
        } catch (CertificateException e) {
            throw new UserException(file + " is not a certificate. Export one with 'keytool -exportcert -rfc'.", e);
        }
    }

    public List<X509Certificate> certificates() {
        return certificates;
    }

    /** Why a jar may not run, as a sentence about "it" without the full stop; nothing if it may. */
    public Optional<String> problemWith(Path jar) {
        if (certificates.isEmpty() || installation.ships(jar)) {
            return Optional.empty();
        }
        try {
            Optional<String> problem = verify(jar);
            return problem.isPresent() && isCopyOfShipped(jar) ? Optional.empty() : problem;
        } catch (IOException e) {
            return Optional.of("its signature can't be checked (" + e.getMessage() + ")");
        }
    }

    private boolean isCopyOfShipped(Path jar) throws IOException {
        for (Path shipped : installation.contentBundles()) {
            if (Files.size(shipped) == Files.size(jar) && Files.mismatch(shipped, jar) < 0) {
                return true;
            }
        }
        return false;
    }

    private Optional<String> verify(Path file) throws IOException {
        try (JarFile jar = new JarFile(file.toFile(), true)) {
            JarEntry manifest = jar.getJarEntry(JarFile.MANIFEST_NAME);
            List<X509Certificate> signers = manifest == null ? List.of() : signersOf(jar, manifest);
            if (signers.isEmpty()) {
                return Optional.of(
                        "it is not signed, or its signature is damaged or too weak, and this game runs only signed bundles");
            }
            Set<PublicKey> keys =
                    certificates.stream().map(Certificate::getPublicKey).collect(toCollection(HashSet::new));
            keys.retainAll(keysOf(signers));
            if (keys.isEmpty()) {
                return Optional.of("it is signed by "
                        + signers.stream()
                                .map(signer -> signer.getSubjectX500Principal().toString())
                                .collect(joining(" and "))
                        + ", whose key is not trusted");
            }
            return verifyEntries(jar, keys);
        } catch (SecurityException e) {
            return Optional.of("it was altered after it was signed (" + e.getMessage() + ")");
        }
    }

    /** @param keys narrowed to those that have signed every entry so far */
    private static Optional<String> verifyEntries(JarFile jar, Set<PublicKey> keys) throws IOException {
        Set<String> names = new HashSet<>();
        for (JarEntry entry : Collections.list(jar.entries())) {
            String name = entry.getName();
            // A look-up of a file also finds a folder of that name, and a signature covers no folder.
            if (!names.add(name) || (entry.isDirectory() && hasContent(jar, entry))) {
                return Optional.of("it was altered after it was signed: its entry " + name + " hides another");
            }
            if (!entry.isDirectory() && !SIGNATURE_FILE.matcher(name).matches()) {
                keys.retainAll(keysOf(signersOf(jar, entry)));
                if (keys.isEmpty()) {
                    return Optional.of("it is only partly signed: no trusted signature covers its entry " + name);
                }
            }
        }
        return jar.getManifest().getEntries().entrySet().stream()
                .filter(section -> !names.contains(section.getKey()) && hasDigest(section.getValue()))
                .findFirst()
                .map(section -> "it was altered after it was signed: its entry " + section.getKey() + " was removed");
    }

    private static boolean hasContent(JarFile jar, JarEntry entry) throws IOException {
        try (InputStream in = jar.getInputStream(entry)) {
            return in.read() >= 0;
        }
    }

    private static boolean hasDigest(Attributes section) {
        return section.keySet().stream()
                .anyMatch(name -> name.toString().toLowerCase(Locale.ROOT).endsWith("-digest"));
    }

    /** An entry's signers are known once it has been read to its end. */
    private static List<X509Certificate> signersOf(JarFile jar, JarEntry entry) throws IOException {
        try (InputStream in = jar.getInputStream(entry)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return Stream.ofNullable(entry.getCodeSigners())
                .flatMap(Arrays::stream)
                .map(signer -> (X509Certificate)
                        signer.getSignerCertPath().getCertificates().getFirst())
                .toList();
    }

    private static Set<PublicKey> keysOf(List<X509Certificate> signers) {
        return signers.stream().map(Certificate::getPublicKey).collect(toSet());
    }
}
