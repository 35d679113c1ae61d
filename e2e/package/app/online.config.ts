export default ({ mode }) => ({
  define: mode === 'unstyled' ? { MINOFALL_UNSTYLED: true } : {},
  build: { rolldownOptions: { input: 'online.html' } },
});
