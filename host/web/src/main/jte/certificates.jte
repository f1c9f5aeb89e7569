@import dev.parlor.school.marks.Growth
@import dev.parlor.web.teacher.PaperPages.CertificatesPage
@import dev.parlor.web.view.Face
@import dev.parlor.wording.Language
@import java.util.Optional
@param Language reader
@param CertificatesPage page
@template.parts.printing(reader, page.title(reader))
<form class="row filters">@for(long pupil : page.picked())<input type="hidden" name="pupil" value="${pupil}">@endfor@template.parts.dates(reader, page.dates())</form>
<div class="paper">
  @for(Growth earner : page.earners())
    <article class="sheet certificate"><div>
      <h2>${reader.words("web.certificate.title")}</h2>
      @template.parts.face(new Face(earner.pupil().name(), Optional.ofNullable(page.animals().get(earner.pupil().id()))))
      <h3><bdi>${earner.pupil().name()}</bdi></h3>
      <p>${reader.words("web.certificate.effort", earner.effort().answers(), earner.effort().days())}</p>
      @if(!earner.learned().isEmpty())<p>${reader.words("web.growth.learned", earner.learned().size())}</p>@endif
      @for(Growth.Climb climb : earner.climbs())@if(climb.to() > climb.from())<p><b>${reader.words("web.certificate.level", climb.course().title(reader), climb.course().name(climb.to(), reader))}</b></p>@endif@endfor
      <p class="signed">@if(page.schoolClass().isListed())<bdi>${page.schoolClass().name()}</bdi> · @endif${reader.day("day.whole", page.dates().to())}</p>
    </div></article>
  @else
    <p class="sheet">${reader.words("web.report.none")}</p>
  @endfor
</div>
