package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Game;
import dev.revolve.harness.Product;
import dev.revolve.harness.Usage;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Modules whose old code would stay behind in a process that reloaded them carelessly. */
@Tag("soak")
@Timeout(value = 45, unit = TimeUnit.MINUTES)
class NativeSoakTest extends Scenario {
    private static final int REDEPLOYS = Integer.getInteger("redeploys", 2000);

    /** The colour comes by way of an inline static, a virtual call and a thread-local with a destructor. */
    private static final String CPP = """
            #include <memory>
            #include <revolve.hpp>
            struct Paint { virtual ~Paint() = default; virtual uint32_t color() const { return 0x203040; } };
            inline std::shared_ptr<Paint> &paint() { static auto one = std::make_shared<Paint>(); return one; }
            struct Brush {
                static inline uint32_t first = paint()->color();
                std::string color = std::to_string(first) + std::string(40, ' ');
                ~Brush() { first = 0; }
            };
            inline thread_local Brush brush;
            """;

    private static final String RUST = """
            thread_local!(static PAINT: String = 0x203040.to_string());
            fn paint() -> u32 {
                let _ = std::thread::current().id();
                std::thread::spawn(|| loop { std::thread::sleep(std::time::Duration::from_millis(1)) });
                std::thread::spawn(|| PAINT.with(|text| text.parse().unwrap())).join().unwrap()
            }
            static COLOR: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
            """;

    @ParameterizedTest
    @CsvSource({"cpp, false", "cpp, true", "rust, false"})
    void eachRedeployAnswersWithTheNewCode(String kind, boolean inProcess) {
        Path module = Product.newModule(kind, dir.resolve("level"));
        Path source = LanguagesTest.sourceOf(module);
        if (kind.equals("cpp")) {
            Disk.edit(source, "0x203040", "uint32_t(std::stoul(brush.color))");
            Disk.write(source, CPP + Disk.text(source));
        } else {
            Disk.edit(source, "0x203040", "COLOR.load(std::sync::atomic::Ordering::SeqCst)");
            Disk.edit(source, "Ok(Level {", "COLOR.store(paint(), std::sync::atomic::Ordering::SeqCst); Ok(Level {");
            Disk.write(source, Disk.text(source) + RUST);
        }
        Disk.write(
                module.resolve("bnd.bnd"),
                Disk.text(module.resolve("bnd.bnd")) + "Revolve-In-Process: " + inProcess + "\n");
        String text = Disk.text(source);
        List<Integer> colors = List.of(RED, GREEN, BLUE);
        List<Path> jars = colors.stream()
                .map(color -> {
                    Disk.write(source, text.replace("0x203040", color.toString()));
                    return Disk.write(dir.resolve(color + ".jar"), Disk.bytes(Product.pack(module)));
                })
                .toList();

        Game game = headless("--script", "-");
        game.ok("deploy", jars.getLast());
        game.ok("go level; press Right 16");
        Usage usage = new Usage(game.process().toHandle());
        long[] early = {};
        for (int round = 0; round < REDEPLOYS; round++) {
            game.ok("deploy", jars.get(round % jars.size()));
            assertShows(game, colors.get(round % jars.size()), 170);
            early = round == REDEPLOYS / 3
                    ? new long[] {usage.descriptors(), usage.mappings(), usage.threads()}
                    : early;
        }
        assertThat(usage.descriptors()).isLessThanOrEqualTo(early[0] + 10);
        assertThat(usage.mappings()).isLessThanOrEqualTo(early[1] + 150);
        assertThat(usage.threads()).isLessThanOrEqualTo(early[2] + 8);
        assertThat(game.process().descendants().count()).isLessThanOrEqualTo(3);
        assertNoLeaks(game);
    }
}
