package dev.revolve.modules.tables;

import static dev.revolve.modules.tables.Lookups.choice;

import dev.revolve.abi.description.KeptSavesTable;
import dev.revolve.api.storage.KeptSaves;
import dev.revolve.api.storage.Saves;

/** The kept copies of the saves of the scene's bundle. */
final class KeptSavesHost implements KeptSavesTable {
    private final Saves saves;

    KeptSavesHost(SceneTables tables) {
        saves = tables.scope().saves();
    }

    @Override
    public int count() {
        return saves.kept().size();
    }

    @Override
    public KeptSavesInfo at(int index) {
        KeptSaves copy = choice(saves.kept(), index, "copy");
        return new KeptSavesInfo(
                copy.time().getEpochSecond(), copy.number(), copy.slots().size(), copy.version(), copy.reason());
    }

    @Override
    public void restore(int number) {
        saves.restore(number);
    }
}
