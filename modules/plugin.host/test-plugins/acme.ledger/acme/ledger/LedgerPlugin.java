package acme.ledger;

import dev.detent.plugin.Plugin;
import dev.detent.plugin.PluginContext;

public final class LedgerPlugin implements Plugin {
    @Override
    public void install(PluginContext context) {
        context.warn(java.sql.JDBCType.DATE.name());
    }
}
