@import dev.parlor.core.progress.Memories
@import dev.parlor.core.rewards.Avatar
@import dev.parlor.school.classes.ClassGoals
@import dev.parlor.web.pupil.HomePages.HomePage
@import dev.parlor.wording.Language
@import java.util.Optional
@param Language reader
@param HomePage page
<div class="halves day">
  @if(page.asksAge())
    <form id="age" method="post" action="/welcome" class="card stack">
      @if(page.profile().animal().isEmpty())@template.parts.avatars(reader, Optional.of(Avatar.FOX))@endif
      <h2>${reader.words("web.age.ask")}</h2>
      <div class="avatars free">@for(int age : Memories.AGES)<button class="large" name="age" value="${age}">${age}${Memories.AGES.contains(age + 1) ? "" : "+"}</button>@endfor</div>
      <button class="small" name="age" value="0">${reader.words("web.age.skip")}</button>
    </form>
  @elseif(!page.today().all().isEmpty())
    <section id="today" class="card stack" aria-labelledby="today-title">
      <h2 id="today-title">${page.today().isDone() ? reader.words("web.today.done") : reader.words("web.today.title")}</h2>
      @template.parts.today(reader, page.today())
    </section>
  @endif
  <div class="stack">
    @template.parts.goal(reader, page.profile())
    @for(ClassGoals.Goal goal : page.classGoal().stream().toList())<div id="class-goal" class="goal">@template.parts.classGoal(reader, goal)</div>@endfor
  </div>
</div>
