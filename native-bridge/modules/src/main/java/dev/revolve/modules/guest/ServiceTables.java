package dev.revolve.modules.guest;

/** The {@link HostTable}s for a game's services. A list of texts is one text, with an item to a line. */
public final class ServiceTables {
    private ServiceTables() {}

    public interface Controls {
        void setRelativeMouse(boolean on);

        void setDeadZone(float share);

        String padName(int pad);

        void rumble(int pad, float slow, float fast, float seconds);

        String clipboard();

        void setClipboard(String text);

        int bindingCount();

        Structs.Binding bindingAt(int index);

        void rebind(String scene, String action, String controls);

        void resetBindings(String scene);
    }

    public interface Audio {
        int loadSound(String path);

        float soundSeconds(int sound);

        int play(int sound, float volume, float pitch, float pan, boolean loop);

        void adjust(int voice, float volume, float pitch, float pan);

        boolean playing(int voice);

        void stop(int voice);

        void music(String path);

        void stopMusic();

        int openStream(int rate, int channels);

        void writeStream(int stream, short[] samples);

        float queuedSeconds(int stream);

        float volume(int bus);

        void setVolume(int bus, float volume);
    }

    public interface Saves {
        void write(String slot, int version, byte[] bytes);

        Structs.SaveInfo find(String slot, int newestVersion);

        byte[] read(String slot, int newestVersion);

        void erase(String slot);

        int slotCount();

        String slotAt(int index);
    }

    public interface Options {
        String get(String pid, String name);

        void set(String pid, String name, String value);

        int pageCount();

        Structs.OptionsPage pageAt(int index);

        Structs.Option optionAt(int page, int index);
    }

    public interface Ui {
        Structs.UiView view();

        void panel(String title, float width);

        void area(float x, float y, float width, float height);

        void row(int columns);

        void heading(String text);

        void label(String text);

        boolean button(String label, String value);

        boolean toggle(String label, boolean on);

        float slider(String label, float value, float min, float max, float step);

        int choice(String label, String options, int index);

        int tabs(String names, int index);

        int list(String items, int index);

        String textField(String label, String text);

        void progress(String label, float share);

        boolean card(String title, String detail, String badge, Structs.Image picture);

        int dialog(String title, String message, String buttons);

        void notice(String text);

        boolean cancelled();

        boolean focused();

        void focus();
    }
}
