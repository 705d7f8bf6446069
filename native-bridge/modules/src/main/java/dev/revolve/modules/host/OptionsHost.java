package dev.revolve.modules.host;

import dev.revolve.api.storage.Option;
import dev.revolve.api.storage.Options;
import dev.revolve.api.storage.OptionsPage;
import dev.revolve.modules.guest.ServiceTables;
import dev.revolve.modules.guest.Structs;

/** The options that bundles describe with Metatype. */
record OptionsHost(Options options) implements ServiceTables.Options {
    @Override
    public String get(String pid, String name) {
        String value = options.values(pid).find(name);
        if (value == null) {
            throw new IllegalArgumentException("there is no option '" + name + "' in " + pid);
        }
        return value;
    }

    @Override
    public void set(String pid, String name, String value) {
        options.set(pid, name, value);
    }

    @Override
    public int pageCount() {
        return options.pages().size();
    }

    @Override
    public Structs.OptionsPage pageAt(int index) {
        OptionsPage page = SceneHost.choice(options.pages(), index, "page");
        return new Structs.OptionsPage(
                page.pid(), page.title(), page.description(), page.options().size());
    }

    @Override
    public Structs.Option optionAt(int page, int index) {
        Option option =
                SceneHost.choice(SceneHost.choice(options.pages(), page, "page").options(), index, "option");
        return new Structs.Option(
                option.name(),
                option.label(),
                option.description(),
                String.join("\n", option.choices()),
                String.join("\n", option.choiceLabels()),
                option.kind().ordinal(),
                (float) option.min(),
                (float) option.max());
    }
}
