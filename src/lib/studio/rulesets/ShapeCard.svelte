<script lang="ts">
  import { withField } from '$lib/puzzle/edits.ts';
  import { type Catalogue, type CatalogueShape, RULESET_LIMITS } from '$lib/puzzle/ruleset.ts';
  import BoundsFields from './BoundsFields.svelte';
  import NameField from './NameField.svelte';
  import NumberField from './NumberField.svelte';
  import PartCard from './PartCard.svelte';
  import ShapePicture from '../grid/ShapePicture.svelte';

  interface Props {
    shape: CatalogueShape;
    catalogue: Catalogue;
    onchange(shape: CatalogueShape): void;
    onremove(): void;
  }

  const { shape, catalogue, onchange, onremove }: Props = $props();
</script>

<div class="card">
  <PartCard label="Shape {shape.name}" {onremove}>
    <div class="face">
      <ShapePicture picture={shape.picture} side={44} />
      <div class="sentence">
        <p class="first">
          <NameField
            label="Name"
            name={shape.name}
            longest={RULESET_LIMITS.shapeName}
            taken={catalogue.shapes?.map(({ name }) => name)}
            onchange={(name) => onchange({ ...shape, name })}
          />
          <span class="number">
            <span class="soft">no.</span>
            <NumberField
              label="Number"
              value={shape.number}
              least={1}
              most={RULESET_LIMITS.number}
              blank="–"
              onchange={(number) => onchange({ ...shape, number })}
              onclear={() => onchange(withField(shape, 'number', undefined))}
            />
          </span>
        </p>
        <p>
          <BoundsFields
            label="uses"
            value={shape}
            usual={catalogue}
            limit={RULESET_LIMITS.number}
            terse
            {onchange}
          />
          <span class="soft">times</span>
        </p>
      </div>
    </div>
  </PartCard>
</div>

<style>
  .card {
    position: relative;
    font-size: 13px;
  }

  .card :global(.part) {
    height: 100%;
    padding-left: 8px;
  }

  .card :global(.part > button) {
    position: absolute;
    top: 1px;
    right: 2px;
  }

  .face {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .face > :global(svg) {
    color: var(--accent);
  }

  .sentence {
    min-width: 0;
  }

  p {
    line-height: 30px;
  }

  .number {
    display: inline-block;
  }

  .first {
    padding-right: 28px;
  }
</style>
