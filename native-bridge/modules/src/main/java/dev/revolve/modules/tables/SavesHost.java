package dev.revolve.modules.tables;

import static dev.revolve.modules.tables.Lookups.choice;

import dev.revolve.abi.description.SavesTable;
import dev.revolve.api.scene.State;
import dev.revolve.api.storage.Saves;

/** The save slots of the scene's bundle. */
final class SavesHost implements SavesTable {
    private final Saves saves;

    SavesHost(SceneTables tables) {
        saves = tables.scope().saves();
    }

    @Override
    public void write(String slot, int version, byte[] bytes) {
        saves.write(slot, State.of(version, bytes));
    }

    @Override
    public SaveInfo find(String slot, int newestVersion) {
        return saves.read(slot, newestVersion)
                .map(state -> new SaveInfo(state.bytes().length, state.version(), 1))
                .orElse(new SaveInfo(0, 0, 0));
    }

    @Override
    public byte[] read(String slot, int newestVersion) {
        return saves.read(slot, newestVersion)
                .orElseThrow(() -> new IllegalArgumentException("nothing is saved in the slot '" + slot + "'"))
                .bytes();
    }

    @Override
    public void erase(String slot) {
        saves.delete(slot);
    }

    @Override
    public int slotCount() {
        return saves.slots().size();
    }

    @Override
    public String slotAt(int index) {
        return choice(saves.slots(), index, "slot");
    }
}
