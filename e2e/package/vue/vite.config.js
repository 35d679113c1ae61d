import vue from '@vitejs/plugin-vue';

const compilerOptions = { isCustomElement: (tag) => tag.startsWith('minofall-') };

export default { plugins: [vue({ template: { compilerOptions } })] };
