// Package schema is the model of GraalVM's reachability metadata.
//
// Metadata is a set of [Entry] values, whatever file it came from. [Decode] reads the legacy *-config.json files and
// the unified reachability-metadata.json into entries, [Merge] joins sets, and [Encode] writes a set in either
// [Format], validated against the JSON Schemas in the schemas folder. [Coverage] answers whether a set grants an
// entry, by GraalVM's rules. [Seal] and [Generated] mark and recognise the files that reachgen wrote.
//
// The package works on bytes and names alone: it opens no files and knows no classes.
package schema
