@import dev.parlor.wording.Language
@import dev.parlor.school.sets.QuestionSet
@import dev.parlor.web.teacher.SetPages.LibraryPage
@param Language reader
@param LibraryPage page
<div class="lead"><h1>${page.title(reader)}</h1><a id="new-set" class="button primary" href="/teacher/list">${reader.words("web.sets.new")}</a></div>
<section class="card">
  @if(page.sets().isEmpty())<p>${reader.words("web.sets.none")}</p>@endif
  <ul class="rows">
    @for(QuestionSet set : page.sets())<li><a class="mode" href="/teacher/sets/${set.id()}"><b><bdi>${set.title()}</bdi></b> ${reader.words("web.sets.size", set.size())}</a>@template.parts.uses(reader, set)</li>@endfor
  </ul>
</section>
