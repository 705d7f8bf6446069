package dev.revolve.libretro.guest;

import dev.revolve.spi.guest.Message;
import java.util.List;
import java.util.stream.IntStream;

/** A choice that a core offers the player. */
public record CoreOption(
        String key, String label, String description, List<String> values, List<String> valueLabels, String usual) {
    void writeTo(Message message) {
        message.putText(key).putText(label).putText(description).putInt(values.size());
        values.forEach(message::putText);
        valueLabels.forEach(message::putText);
        message.putText(usual);
    }

    public static CoreOption read(Message message) {
        String key = message.getText();
        String label = message.getText();
        String description = message.getText();
        int count = message.getInt();
        return new CoreOption(key, label, description, texts(message, count), texts(message, count), message.getText());
    }

    private static List<String> texts(Message message, int count) {
        return IntStream.range(0, count).mapToObj(_ -> message.getText()).toList();
    }
}
