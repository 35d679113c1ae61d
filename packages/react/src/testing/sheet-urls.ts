/** The address of each sheet. Together they stand in for the `styles.css` of a build. */
export const sheetUrls: string[] = Object.values(
  import.meta.glob<string>(['../**/*.css', '!**/_*'], {
    query: '?url',
    import: 'default',
    eager: true,
  }),
);
