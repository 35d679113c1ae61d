<script>
import '@minofall/element';

export default { data: () => ({ score: null }) };
</script>

<template>
  <minofall-game rules="modern" undo :goal="{ lines: 40 }" @minofall-game-over="score = $event.detail.score" />
  <p>Last score: {{ score }}</p>
</template>
