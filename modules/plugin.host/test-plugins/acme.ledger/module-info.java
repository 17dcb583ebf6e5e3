module acme.ledger {
    requires dev.detent.plugin.api;
    requires java.sql;

    provides dev.detent.plugin.Plugin with acme.ledger.LedgerPlugin;
}
