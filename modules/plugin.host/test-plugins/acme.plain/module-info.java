/** Tests leave this out of the jar, which makes it a plain one. */
module acme.plain {
    exports acme.plain;
}
