// Every word that the page shows or speaks comes through here, from the catalogues in web/words.
export * from "./catalogue";
export * from "./language";
export * from "./money";
export * from "./numbers";
export * from "./phrases";
