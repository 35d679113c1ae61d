export default { define: { MINOFALL_UNSTYLED: true } };
