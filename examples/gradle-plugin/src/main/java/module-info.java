module com.example.match {
    requires dev.detent.plugin.api;

    provides dev.detent.plugin.Plugin with
            com.example.match.MatchTimer;
}
