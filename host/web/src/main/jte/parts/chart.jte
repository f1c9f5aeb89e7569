@import dev.parlor.api.data.Block
@import dev.parlor.web.view.Face
@import dev.parlor.wording.Language
@import java.util.List
@import java.util.Map
@param Language reader
@param Block.Chart chart
@param Map<String, Face> faces
!{List<String> shapes = List.of("triangle", "diamond", "circle", "square", "hexagon", "heart");}
<ul class="chart${chart.bars().stream().allMatch(bar -> bar.value().isEmpty()) ? " labels" : ""}">
  @for(int i = 0; i < chart.bars().size(); i++)
    !{Block.Chart.Entry bar = chart.bars().get(i);}
    <li class="hue${i % shapes.size()}${bar.right() ? " right" : ""}">
      @if(bar.value().isPresent())<progress value="${Math.max(0, bar.value().getAsInt())}" max="${chart.most()}" aria-hidden="true"></progress>@endif
      @template.parts.icon(bar.right() ? "check" : shapes.get(i % shapes.size()))@if(faces.containsKey(bar.label().toString()))@template.parts.face(faces.get(bar.label().toString()))@endif<bdi>${bar.label().toString()}</bdi>
      @if(bar.right())<span class="unseen-text">${reader.words("tile.RIGHT")}</span>@endif
      @if(bar.value().isPresent())<b>${reader.number(bar.value().getAsInt())}</b>@endif
    </li>
  @endfor
</ul>
