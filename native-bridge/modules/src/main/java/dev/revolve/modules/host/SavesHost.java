package dev.revolve.modules.host;

import dev.revolve.api.scene.State;
import dev.revolve.api.storage.Saves;
import dev.revolve.modules.guest.ServiceTables;
import dev.revolve.modules.guest.Structs;

/** The save slots of the scene's bundle. */
record SavesHost(Saves saves) implements ServiceTables.Saves {
    @Override
    public void write(String slot, int version, byte[] bytes) {
        saves.write(slot, State.of(version, bytes));
    }

    @Override
    public Structs.SaveInfo find(String slot, int newestVersion) {
        return saves.read(slot, newestVersion)
                .map(state -> new Structs.SaveInfo(state.bytes().length, state.version(), 1))
                .orElse(new Structs.SaveInfo(0, 0, 0));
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
        return SceneHost.choice(saves.slots(), index, "slot");
    }
}
