package dev.revolve.modules.tables;

import static dev.revolve.modules.tables.Lookups.choice;

import dev.revolve.abi.description.ValuesTable;
import dev.revolve.api.scene.NamedValues;
import dev.revolve.api.scene.Values;
import dev.revolve.spi.stage.Scope;

/** Arguments, results and shared values. */
public final class ValuesHost implements ValuesTable {
    private final Scope scope;
    private Values result = Values.EMPTY;
    private Values outgoing = Values.EMPTY;

    ValuesHost(SceneTables tables) {
        scope = tables.scope();
    }

    @Override
    public String getText(int set, String name) {
        NamedValues values = switch (choice(ValueSet.class, set)) {
            case ARGUMENTS -> scope.arguments();
            case RESULT -> result;
            case SHARED -> scope.shared();
            case OUTGOING -> outgoing;
        };
        String text = values.find(name);
        if (text == null) {
            throw new IllegalArgumentException("there is no value '" + name + "'");
        }
        return text;
    }

    @Override
    public void putText(int set, String name, String text) {
        put(choice(ValueSet.class, set), name, text);
    }

    @Override
    public double getNumber(int set, String name) {
        return Double.parseDouble(getText(set, name));
    }

    @Override
    public void putNumber(int set, String name, double number) {
        put(choice(ValueSet.class, set), name, number);
    }

    private void put(ValueSet set, String name, Object value) {
        switch (set) {
            case SHARED -> scope.shared().put(name, value);
            case OUTGOING -> outgoing = outgoing.with(name, value);
            case ARGUMENTS, RESULT -> throw new IllegalArgumentException("RV_" + set + " can only be read");
        }
    }

    public void setResult(Values values) {
        result = values;
    }

    Values takeOutgoing() {
        Values taken = outgoing;
        outgoing = Values.EMPTY;
        return taken;
    }
}
