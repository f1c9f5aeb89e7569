@import dev.parlor.core.rooms.Member
@import dev.parlor.web.view.Face
@import dev.parlor.web.view.Podium
@import dev.parlor.wording.Language
@import java.util.List
@import java.util.Map
@param Language reader
@param Podium podium
<ol class="podium">
  @for(Map.Entry<Integer, List<Member>> step : podium.steps().entrySet())
    <li class="step${step.getKey()}${step.getValue().size() > 2 ? " crowded" : ""}">
      <div>@for(Member member : step.getValue())<p>@template.parts.face(Face.of(member))<bdi>${member.name()}</bdi></p>@endfor</div>
      <span><b>${step.getKey()}</b>${reader.number(step.getValue().get(0).score())}</span>
    </li>
  @endfor
</ol>
