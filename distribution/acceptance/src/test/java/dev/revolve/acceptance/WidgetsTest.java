package dev.revolve.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.JavaBundle;
import java.awt.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The widgets with each device, themes, replaced screens, and pages from Metatype. */
class WidgetsTest extends Scenario {
    private static Fixture form(String language) {
        return language.equals("java")
                ? Fixture.java("form", RED)
                        .in(
                                "top",
                                "boolean on; float level = 5; int pick, item, clicks; String name = \"\", last = \"\";")
                        .in("update", """
                Ui ui = context.ui();
                ui.panel("Form", 600);
                if (ui.button("Button")) clicks++;
                on = ui.toggle("Toggle", on);
                level = ui.slider("Slider", level, 0, 10, 1);
                pick = ui.choice("Choice", List.of("a", "b", "c"), pick);
                name = ui.textField("Name", name);
                item = ui.list(List.of("one", "two"), item);
                if (clicks == 2 && ui.dialog("Sure?", "", "No", "Yes") == 1) clicks = 9;
                String now = clicks + " " + (on ? 1 : 0) + " " + (int) level + " " + pick + " " + item + " '" + name + "'";
                if (!now.equals(last)) context.log(last = now);""")
                : Fixture.c("form", RED)
                        .in(
                                "top",
                                "static int on, pick, item, clicks; static float level = 5; static char name[32], last[99];")
                        .in("update", """
                char now[99];
                rv_ui_panel(host, "Form", 600);
                if (rv_ui_button(host, "Button")) clicks++;
                on = rv_ui_toggle(host, "Toggle", on);
                level = rv_ui_slider(host, "Slider", level, 0, 10, 1);
                pick = rv_ui_choice(host, "Choice", "a\\nb\\nc", pick);
                rv_ui_text_field(host, "Name", name, sizeof name);
                item = rv_ui_list(host, "one\\ntwo", item);
                if (clicks == 2 && rv_ui_dialog(host, "Sure?", "", "No\\nYes") == 1) clicks = 9;
                sprintf(now, "%d %d %d %d %d '%s'", clicks, on, (int)level, pick, item, name);
                if (strcmp(now, last)) rv_log(host, strcpy(last, now));""");
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "c"})
    void keysGamepadAndMouseAllWork(String language) {
        Game game = playing(form(language), "form", "--script", "-");
        Rectangle button = game.shot().boundsOf(0x303D61);
        game.ok(
                "press Return; press Down; press Space; press Tab; press Right; press Down; press Left; press Down; text 'ёжик!'; press Backspace; press Down; press Down; press Return");
        game.awaitLog("1 1 6 2 1 'ёжик'");
        game.ok(
                "press PadUp; press PadSouth; press StickUp; press PadUp; press PadRight; press PadUp; press StickLeft 34");
        game.awaitLog("1 1 3 0 0 'ёжик'");
        game.ok("click", button.getCenterX(), button.getCenterY(), "; frames 2; press Up; press Right; press Return");
        game.awaitLog("9 1 3 0 0 'ёжик'");
    }

    @Test
    void contentReplacesTheThemeThePauseScreenAndTheMenu() {
        Game game = headless("--script", "-");
        game.ok(
                "deploy",
                new JavaBundle("look")
                        .source(
                                "look.Green",
                                "@Component public class Green implements Theme { public int background() { return 0xFF208020; } }")
                        .jar(dir),
                "; frames 2");
        assertThat(game.shot().background()).isEqualTo(GREEN);
        game.ok("undeploy look; frames 2");
        assertThat(game.shot().background()).isEqualTo(MENU);
        assertNoLeaks(game);
        assertThat(game.run(
                        "deploy",
                        new JavaBundle("look")
                                .source(
                                        "look.Bad",
                                        "@Component public class Bad implements Theme { public String font() { return \"bundle:look/no.ttf\"; } }")
                                .jar(dir),
                        "; frames 3"))
                .contains("look", "no.ttf", "The theme is left out");
        assertThat(game.scene()).isEqualTo("menu");

        game.ok(
                "deploy",
                Fixture.java("own-pause", BLUE)
                        .in("KIND", "PAUSE")
                        .in("load", "context.log(\"over \" + context.arguments().find(\"scene\"));")
                        .onSpace("return Command.home();")
                        .jar(dir),
                Fixture.java("own-menu", GREEN).in("KIND", "MENU").jar(dir));
        game.ok("go comets; press PadStart");
        game.awaitLog("over comets");
        game.ok("press Space");
        assertThat(game.status().get("stack").toString()).isEqualTo("[\"own-menu\"]");
    }

    @Test
    void aMetatypeDescriptionBecomesAPageThatConfigurationAdminKeeps() {
        Fixture tuned = Fixture.c("tuned", RED)
                .in("update", """
            char value[99];
            if (rv_get_option(host, "tuned", "place", value, sizeof value)) return RV_FAIL;
            x = atoi(value);""")
                .with(bundle -> bundle.resource("OSGI-INF/metatype/tuned.xml", """
            <MetaData xmlns="http://www.osgi.org/xmlns/metatype/v1.2.0">
              <OCD id="tuned" name="A tuned level"><AD id="place" name="Place" type="Integer" min="0" max="99" default="40"/></OCD>
              <Designate pid="tuned"><Object ocdref="tuned"/></Designate>
            </MetaData>""".getBytes(UTF_8))
                        .source("fixture.Listener", """
            @Component(configurationPid = "tuned", configurationPolicy = ConfigurationPolicy.REQUIRE)
            public class Listener { @Activate public Listener(Map<String, Object> values) { System.out.println("place " + ((Integer) values.get("place") + 0)); } }"""));
        Game game = headless();
        game.ok(
                "deploy",
                tuned.with(bundle -> bundle.header("-dsannotations", "*")).jar(dir),
                "; go tuned");
        assertShows(game, RED, 40);
        game.send("go settings; press PageUp; press Down; press Down; press Right; press Right");
        game.await("place 42");
        game.close();
        game = headless();
        game.ok("go tuned");
        assertShows(game, RED, 42);
    }
}
