@import dev.parlor.wording.Language
@import dev.parlor.school.sets.QuestionSet
@import dev.parlor.web.teacher.ActivityPages.ChoicePage
@param Language reader
@param ChoicePage page
<h1>${page.title(reader)}</h1>
<section class="card">
  <div class="lead"><h2>${reader.words("web.choice.set")}</h2><a id="new-set" class="button primary" href="/teacher/list${page.query()}&then=${page.purpose().word()}">${reader.words("web.choice.paste")}</a></div>
  <p class="row">@for(QuestionSet set : page.sets())<a class="button" href="/teacher/${page.purpose().word()}${page.query()}&set=${set.id()}"><bdi>${set.title()}</bdi></a>@endfor</p>
</section>
<h2>${reader.words("web.choice.game")}</h2>
@template.parts.ways(reader, page.games(), page.purpose(), page.query())
